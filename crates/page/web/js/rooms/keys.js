/** The keys to rooms that this browser holds. They are all that keeps a seat, or makes a host. */
import { site } from "../site.js";
import { guest } from "../storage.js";

const REMEMBERED = 30;

/**
 * @typedef {object} Keys
 * @property {string} code
 * @property {string} [host]
 * @property {string} [seat]
 * @property {string} [offered] The key sent with a request to join, whose reply has not come.
 * @property {import("./words.js").Terms} [terms] What the room sets.
 * @property {string} [about] The same in English, as version 1.1 stored it.
 * @property {string} [at] When they last changed.
 */

/** Somebody who logs in keeps the seats that they took as the guest. */
const holders = () => (site.account ? [site.kept, guest] : [guest]);

/** @param {typeof guest} holder @returns {Keys[]} */
const keysIn = (holder) => holder.load("rooms", []);

/** The latest first. */
export const allKeys = () =>
  holders()
    .flatMap(keysIn)
    .filter((keys, index, all) => all.findIndex(({ code }) => code === keys.code) === index);

/** @param {string} code @returns {Keys} */
export const keysOf = (code) => allKeys().find((keys) => keys.code === code) ?? { code };

/** @param {string} code @param {Partial<Keys>} change */
export function keep(code, change) {
  const keys = { ...keysOf(code), ...change, at: new Date().toISOString() };
  const [own] = holders();
  own.save("rooms", [keys, ...keysIn(own).filter((other) => other.code !== code)].slice(0, REMEMBERED));
}

/** @param {string} code */
export function forget(code) {
  for (const holder of holders()) {
    holder.save(
      "rooms",
      keysIn(holder).filter((keys) => keys.code !== code),
    );
  }
}

/** The codes that a host has typed, with commas between. @param {string} typed */
export const ownCodes = (typed) => typed.split(/[,;]/).filter((code) => code.trim());

/**
 * A code as the server writes it, for an address. Whether it is one is the server's to say.
 * @param {string} typed
 */
export const plainCode = (typed) =>
  typed
    .normalize("NFKC")
    .replaceAll(/[\s\p{Pd}]/gu, "")
    .toUpperCase();

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;

/** 160 random bits. */
export const randomKey = () =>
  [...crypto.getRandomValues(new Uint8Array(20))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
