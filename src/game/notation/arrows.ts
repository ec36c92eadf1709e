import { pointAt } from "./point.ts";
import { GAP, type Token } from "./tokens.ts";

/**
 * An arrow joins a range (`a1→e1`) or gives a direction (`a1→`). Where each stands midway between two cells
 * of its own, they all join ranges, and become dashes. Otherwise the grammar tries them both ways.
 */
export function settleArrows(size: number, tokens: readonly Token[]): readonly Token[] {
  const isArrow = (index: number): boolean => tokens[index]?.kind === "arrow";
  const joinsCells = (arrow: Token, index: number): boolean =>
    index >= 2 &&
    pointAt(size, tokens, index - 2) !== undefined &&
    pointAt(size, tokens, index + 1) !== undefined &&
    arrow.gap === tokens[index + 1]?.gap &&
    !isArrow(index + 3);
  if (!tokens.every((token, index) => !isArrow(index) || joinsCells(token, index))) return tokens;

  return tokens
    .map((token, index) => (isArrow(index - 1) ? { ...token, gap: GAP.mark, linked: true } : token))
    .filter(({ kind }) => kind !== "arrow");
}
