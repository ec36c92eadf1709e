/** What the player is in the middle of. Whatever the game has since outgrown is ignored. */
export interface Focus {
  readonly column?: number | undefined;
  /** The ship picked in the editor. */
  readonly ship?: number | undefined;
  /** Whether a question stands in the panel's place. */
  readonly isQuestion?: boolean | undefined;
  /** Whether it answers a typed shot, which named no game. */
  readonly isTyped?: boolean | undefined;
  readonly isMoreOpen?: boolean | undefined;
}
