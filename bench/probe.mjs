// Loaded into the bot's process. Each message is answered with its peak memory, its processor time, and its longest stall since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 5 });
process.on('message', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  process.send({ megabytes: maxRSS / 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000, stallMs: delays.max / 1e6 });
  delays.reset();
  delays.enable();
});
process.channel?.unref();
