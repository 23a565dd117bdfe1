import { loadCatalogue } from '../src/codex/load.ts';
import { maker } from '../src/crawl/party.ts';
import type { Play } from '../src/crawl/play.ts';
import { MELEE } from '../src/crawl/state/encounter.ts';
import { characterAc } from '../src/crawl/stats.ts';
import { simulate } from '../src/forecast/simulate.ts';
import { buildNpc } from '../src/rules/characters/npc.ts';
import { nextId } from '../src/rules/ids.ts';
import { DEFAULT_RULESET } from '../src/rules/ruleset.ts';
import { median, type Row, rate, timed } from './row.ts';

const TARGET_PER_SECOND = 5000;
const [RUNS, PASSES] = [10_000, 5];
const SCORES = { str: 11, int: 11, wis: 11, dex: 11, con: 11, cha: 11 };

function recruit(play: Play): void {
  for (let rank = 0; rank < 6; rank++) {
    const id = nextId(play.game.ids, 'character');
    const fighter = buildNpc(maker(play, 'creation'), { id, name: id, classId: 'fighter', level: 4, scores: SCORES });
    fighter.items = ['chainmail', 'shield', 'sword'].map((item) => ({ item, count: 1, equipped: true }));
    fighter.hp = fighter.maxHp = 18;
    if (characterAc(play, fighter) !== 4) throw new Error('The fighters should have armour class 4.');
    play.game.party.push(fighter);
  }
}

export async function benchSimulation(): Promise<Row[]> {
  const catalogue = await loadCatalogue();
  const ruleset = { ...DEFAULT_RULESET, formation_width_limit: false };
  const monsters = [{ monster: 'troll', count: 1 }];
  const run = () => simulate(catalogue, { recruit, monsters, distance: MELEE, ruleset, seed: 'bench', runs: RUNS });
  const { meanRounds } = run();
  const perSecond = (1000 * RUNS) / median(Array.from({ length: PASSES }, () => timed(run)));
  return [
    {
      work: `Simulate six level-4 fighters against a troll (${meanRounds.toFixed(1)} rounds a fight)`,
      measured: rate(perSecond),
      target: `≥ ${rate(TARGET_PER_SECOND)}`,
      met: perSecond >= TARGET_PER_SECOND,
    },
  ];
}
