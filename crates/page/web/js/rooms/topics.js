/** What a lesson is about, in words. */
/** @import { RoomLesson } from "../types.js" */
import { LESSONS } from "../learning/lessons.js";
import { t } from "../say.js";

/** @type {Record<string, string>} */
export const LEVEL_TITLES = { easy: t("topic-easy"), medium: t("topic-medium"), hard: t("topic-hard") };

/** @param {string} technique The name of a lesson or of a level. */
export const techniqueTitle = (technique) =>
  LESSONS[technique]?.title ?? LEVEL_TITLES[technique] ?? technique;

/** @param {RoomLesson} lesson */
export const topicTitle = ({ topic, stage_title }) => stage_title ?? techniqueTitle(topic);
