// Loaded ahead of the bot and of the floor alike, so that neither needs to know that it is measured.

export interface Usage {
  /** Of every thread, user and system time together. */
  readonly cpuMs: number;
  readonly residentMb: number;
  readonly peakMb: number;
}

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
