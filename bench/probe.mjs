// Loaded into the bot's process. Each message is answered with its peak memory, and its longest stall since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 5 });
process.on('message', () => {
  process.send({ megabytes: process.resourceUsage().maxRSS / 1024, stallMs: delays.max / 1e6 });
  delays.reset();
  delays.enable();
});
process.channel?.unref();
