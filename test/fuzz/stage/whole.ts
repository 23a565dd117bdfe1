import { realBot } from '../../../src/sandbox/real-bot.ts';
import { type Launch, Session } from '../../../src/sandbox/session.ts';
import { openStore } from '../../../src/store/store.ts';
import type { Stage } from './stage.ts';

let bot: Promise<Launch> | undefined;

/** The whole bot: discord.js talking to the stand-in over loopback, and a real database. */
export async function wholeStage(): Promise<Stage> {
  bot ??= realBot(undefined, true);
  const session = await Session.open({ launch: await bot });
  const { discord } = session;
  const store = await openStore(session.databaseUrl);
  return {
    discord,
    store,
    async perform(action) {
      const [{ choices }] = await session.perform(action);
      return { choices, form: discord.interactions.forms.get(action.user)?.form };
    },
    wait: (ms) => session.wait(ms),
    restart: () => session.restart(),
    takeFaults: () => session.takeFaults().map(({ message }) => message),
    async close() {
      await store.close();
      await session.close();
    },
  };
}
