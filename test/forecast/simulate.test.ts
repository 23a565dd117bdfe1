import { Command } from 'commander';
import { describe, expect, it, vi } from 'vitest';
import { register } from '../../src/cli/simulate.ts';
import { MOST_ROUNDS } from '../../src/forecast/fight-out.ts';
import { InputError } from '../../src/input-error.ts';
import { folderOf } from '../codex/support.ts';

async function run(...words: string[]): Promise<string> {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  register(program);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await program.parseAsync(['simulate', ...words], { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const odds = async (...words: string[]) => JSON.parse(await run('--runs', '100', '--json', ...words));

function monster(name: string, ac: number, hitDice: string, attacks: string): string {
  const fields = { 'Armour class': ac, 'Hit dice': hitDice, Attacks: attacks, Morale: 12 };
  return [`# ${name}\n`, ...Object.entries(fields).map(([label, value]) => `- **${label}:** ${value}`)].join('\n');
}

const IMMORTAL = '\n\n## Mending\n\nIt mends.\n\n```rules\nregeneration: { perRound: 100 }\n```\n';
const homebrew = () => [
  ...['--distance', '5', '--content'],
  folderOf({
    'straw-man.md': monster('Straw man', 9, '1hp', 'None'),
    'idol.md': monster('Idol', 9, '30', 'None') + IMMORTAL,
    'doom.md': monster('Doom', -3, '40', '3 × scythe (20d6)'),
  }),
];

describe('delvepost simulate', () => {
  it('always beats what cannot fight back, in as many rounds as the attack matrix implies', async () => {
    // A level-1 thief hits armour class 9 on a 10, 55% of the time, and strength moves that either way.
    const forecast = await odds('straw man', '--party', 'thief', '--runs', '2000', ...homebrew());
    expect(forecast).toMatchObject({ win: 1, death: 0, wipe: 0, undecided: 0, meanDeaths: 0 });
    expect(forecast.meanRounds).toBeGreaterThan(1.65);
    expect(forecast.meanRounds).toBeLessThan(2.1);
  });

  it('counts every member of a party that is wiped out', async () => {
    const forecast = await odds('doom', '--party', '3 fighters', ...homebrew());
    expect(forecast).toMatchObject({ win: 0, death: 1, wipe: 1, meanDeaths: 3 });
  });

  it('gives up on a fight that neither side can win', async () => {
    const words = ['idol', '--party', 'fighter', '--runs', '3', ...homebrew()];
    expect(await odds(...words)).toMatchObject({ undecided: 1, meanRounds: MOST_ROUNDS });
    expect(await run(...words)).toMatch(/Undecided +100\.0%/);
  });

  it('favours the stronger party', async () => {
    const [novices, heroes] = [
      await odds('troll', '--party', '2 fighter'),
      await odds('troll', '--party', '6 fighter 9'),
    ];
    expect(novices.wipe).toBeGreaterThan(0.8);
    expect(heroes.win).toBeGreaterThan(0.95);
  });

  it('gives the same figures for the same seed, and others for another', async () => {
    const rounds = async (seed: string) => (await odds('8 orcs', '--seed', seed)).meanRounds;
    expect(await rounds('a')).toBe(await rounds('a'));
    expect(await rounds('a')).not.toBe(await rounds('b'));
  });

  it('plays by the optional rules', async () => {
    const fight = ['troll', '--party', '12 dwarves 3', '--distance', '5'];
    const [narrow, wide] = [await odds(...fight), await odds(...fight, '--no-formation-width-limit')];
    expect(wide.meanRounds).toBeLessThan(narrow.meanRounds);
    const { ruleset } = await odds('orc', '--individual-initiative', '--encumbrance', 'none');
    expect(ruleset).toMatchObject({ individual_initiative: true, encumbrance: 'none', formation_width_limit: true });
  });

  it('reads counts, plurals and levels, with or without quotes', async () => {
    expect(await odds('6', 'goblins', '2 orc, troll', '--party', '2 Elves 4, magic user, wizard 3')).toMatchObject({
      monsters: [
        { monster: 'goblin', count: 6 },
        { monster: 'orc', count: 2 },
        { monster: 'troll', count: 1 },
      ],
      party: [
        { class: 'elf', level: 4, count: 2 },
        { class: 'magic-user', level: 1, count: 1 },
        { class: 'magic-user', level: 3, count: 1 },
      ],
    });
  });

  it('prints the odds as a table', async () => {
    expect(await run('doom', '--party', 'thief 2', '--runs', '5', ...homebrew())).toMatch(
      /^1 × Thief 2\nagainst 1 × Doom\n\nThe party wins +0\.0%\nSomeone dies +100\.0%\nEveryone dies +100\.0%\n/,
    );
  });

  it.each([
    [['snark'], 'no monster called “snark”'],
    [['s'], 'could be any of'],
    [['0 orcs'], 'must be at least 1'],
    [['150 orcs', '51 goblins'], 'from 1 to 200 monsters, not 201'],
    [['orc', '--party', 'bard'], 'no class called “bard”'],
    [['orc', '--party', 'halfling 9'], 'Halfling levels run from 1 to 8'],
    [['orc', '--party', '25 fighters'], 'from 1 to 24 characters, not 25'],
    [['orc', '--party', ' , '], 'from 1 to 24 characters, not 0'],
  ])('names the fault in %j', async (words, message) => {
    const failure = await run(...words).catch((error) => error);
    expect(failure).toBeInstanceOf(InputError);
    expect(failure.message).toContain(message);
  });

  it.each(['--json', 'orc --runs 0', 'orc --runs 1000001', 'orc --distance near', 'orc --encumbrance heavy'])(
    'refuses %s as wrong usage',
    (words) => expect(run(...words.split(' '))).rejects.toMatchObject({ code: expect.stringMatching(/^commander\./) }),
  );
});
