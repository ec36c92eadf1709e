/** Whatever a colour tells, a shape or a lightness tells too. */
export const COLOURS = {
  night: "#0b1f36",
  panel: "#14304f",
  ink: "#0a1626",
  white: "#ffffff",
  label: "#cfe4f7",
  faint: "#8fb0cf",
  water: "#1668ab",
  deep: "#1360a0",
  ripple: "#3585c6",
  still: "#0f4a7e",
  foam: "#9fd6fa",
  steel: "#c5d0da",
  gun: "#46566a",
  char: "#1c1a22",
  ash: "#3d3843",
  flame: "#f2451d",
  ember: "#ff9a2e",
  gold: "#ffd23f",
  spark: "#fff6d1",
} as const;

const SEATS = ["#ffd23f", "#7fe3f5", "#ff9ec7", "#8fe388", "#c3a8ff", "#ffffff"];

export function seatColour(seat: number): string {
  return SEATS[seat % SEATS.length]!;
}
