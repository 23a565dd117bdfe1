// Loaded into a bot's process, so that what it does every minute it does every second.
const every = setInterval;
globalThis.setInterval = (work, ms, ...args) => every(work, ms === 60_000 ? 1000 : ms, ...args);
