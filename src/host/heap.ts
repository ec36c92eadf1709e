import { setFlagsFromString } from "node:v8";

export function tuneHeap(): void {
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  // What a move holds while it is saved looks long-lived to V8, which then makes all such objects as old ones.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // Sharing a two-millisecond collection among threads costs more than it saves, where cores are few.
  setFlagsFromString("--no-parallel-scavenge");
}
