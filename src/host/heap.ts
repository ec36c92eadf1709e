import { setFlagsFromString } from "node:v8";

export function tuneHeap(): void {
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  // What a move holds while it is saved looks long-lived to V8, which then makes all such objects as old ones.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // V8 would collect on four more threads, however few cores there are, and starve the one that answers.
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--concurrent-marking-max-worker-num=1");
}
