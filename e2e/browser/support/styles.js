/** Runs in the page: the styles that some engine has wanted a prefix or a longhand for. */
export function fragileStyles() {
  const style = (selector, pseudo) => getComputedStyle(document.querySelector(selector), pseudo);
  const board = style("peg-board");
  return {
    select: board.userSelect ?? board.webkitUserSelect,
    switch: style(".checkbox input").appearance,
    symbol: style(".swatch .peg", "::after").clipPath.startsWith("polygon("),
  };
}

export const FRAGILE_STYLES = { select: "none", switch: "none", symbol: true };
