// Loaded ahead of the bot and of the floor alike, so that neither needs to know that it is measured.

export interface Usage {
  /** Of every thread, user and system time together. */
  readonly cpuMs: number;
  readonly residentMb: number;
  readonly peakMb: number;
}

/** After each spell of work the main thread stands still, as if the work had taken `factor` times as long. */
function slowDown(factor: number): void {
  const neverSet = new Int32Array(new SharedArrayBuffer(4));
  const active = (): number => performance.eventLoopUtilization().active;
  let paidUpTo = active();
  setInterval(() => {
    // To the event loop this is work, yet it leaves the core to the simulator.
    Atomics.wait(neverSet, 0, 0, (factor - 1) * (active() - paidUpTo));
    paidUpTo = active();
  }, 1);
}

const slowdown = Number(process.env.SLOWDOWN);
if (slowdown > 1) slowDown(slowdown);

process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send?.({
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    residentMb: process.memoryUsage.rss() / 2 ** 20,
    peakMb: maxRSS / 2 ** 10,
  } satisfies Usage);
});

// An interrupted benchmark leaves nothing running. `process.exit` was seen to hang in a bot under load.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
