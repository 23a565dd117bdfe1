import { Games } from '../../src/bot/games.ts';
import { Playthrough, save } from '../../src/forecast/player/playthrough.ts';
import { CLASSES, catalogue, nextStep, starter } from '../delves.ts';
import { adventure } from './inputs.ts';
import type { Venue } from './venue.ts';

/** Starts a game, has the automatic player play it straight into the store, and keeps its export as `game.json.gz`. */
export async function playHistory(venue: Venue): Promise<void> {
  const { world, files, size, store, session, channel } = venue;
  files['adventure.md'] = adventure(size);
  await venue.play('gm: /game start file:@adventure.md referee:bot seed:bench');
  const stored = await venue.stored();
  const company = Object.fromEntries(CLASSES.map((name, seat) => [world.user(`veteran${seat}`).id, name]));
  const game = new Playthrough(catalogue, starter, { company, seed: '', ruleset: {} });
  game.saved = save(await new Games(store, catalogue).open(stored, { user: '', at: world.clock.now() }));
  for (let revision = 1; revision <= size.commands; revision++) {
    const { move, sitting } = nextStep(game);
    const [command, events] = [JSON.stringify(move.command), JSON.stringify(sitting.play.told)];
    // Nothing is undone as far as these, so only the last needs its snapshot.
    const snapshot = revision < size.commands ? '{}' : game.saved.snapshot;
    const entry = { userId: move.user, at: sitting.at, command, events };
    await venue.commit({ ...stored, revision }, snapshot, entry, sitting.play.versions);
  }
  world.clock.advance(game.saved.at - world.clock.now());
  await venue.play('gm: /game export');
  const attachments = session.discord.messages.visible(channel, world.user('gm')).flatMap((one) => one.attachments);
  files['game.json.gz'] = attachments.findLast(({ name }) => name.endsWith('.gz'))?.bytes ?? '';
}
