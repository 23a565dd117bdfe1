// Loaded into the bot's process, to keep its clock level with the stand-in's once that has been put forward.
const realNow = Date.now;
const ahead = Number(process.env.CLOCK_AHEAD_MS);
Date.now = () => realNow() + ahead;
