import { describe, expect, it } from 'vitest';
import { CRYPT } from '../referee/crypt.ts';
import { openChannel } from '../support/channel.ts';
import { stored } from './support.ts';

async function inTheHall(crypt = CRYPT, referee = 'me') {
  const table = await openChannel({ files: { 'crypt.md': crypt } });
  await table.play(`gm: /game start file:@crypt.md seed:1 referee:${referee}
    ana: /join name:Ilse class:fighter
    ana: /go dungeon
    bo: /join name:Bram class:cleric`);
  return table;
}

describe('a referee on a phone', () => {
  it('is notified, reads the key in private, and clears the queue with a few taps', async () => {
    await using table = await inTheHall();
    const asked = await table.play('ana: /do pull the hand', 'bo: /do pray', 'bo: /do sniff the air');
    expect(asked.pings).toEqual(['gm', 'gm', 'gm']);
    expect((await table.play('ana: [Referee: rule]')).text).toBe("Only this game's referee can do that.");

    const opened = await table.play('restart', 'gm: [Referee: rule]', 'gm: [Next]');
    expect(opened.public).toEqual([]);
    expect(opened.at(-1)?.text).toMatch(/Ruling 1 of 3.*pull the hand.*The hand is a lever/s);

    const narrated = await table.play('gm: [Narrate]', 'gm: {words: Something grinds below.}');
    expect(narrated.public.text).toMatch(/pull the hand.*Something grinds below/s);
    expect(narrated.pings).toEqual(['ana']);
    expect((await table.play('gm: [WIS, hard (+4)]')).public.text).toMatch(/pray.*hard WIS check/s);
    expect((await table.play('gm: [2-in-6]')).public.text).toMatch(/sniff the air.*needs 1–2/s);
    expect((await table.play('gm: [Yes]')).text).toBe('That one has had its ruling.');
    expect(table.history.seenBy('ana').text).not.toContain('lever');
  });

  it('sees the room where it was tried, though the party has moved on', async () => {
    await using table = await inTheHall();
    await table.play('ana: /do pull the hand', 'gm: /ref move Gallery');
    expect((await table.play('gm: /ref rulings')).text).toMatch(/since left.*The hand is a lever/s);
  });

  it('overrides the game without the channel seeing a command', async () => {
    await using table = await inTheHall();
    const played = await table.play(`gm: /ref reveal
      gm: [Hidden urn]
      gm: /ref door open which:east
      gm: /ref damage 1 target:Ilse kind:fire
      gm: /ref heal target:Ilse
      gm: /ref take torch from:Bram count:2
      gm: /ref time 2
      gm: /ref move Den
      gm: /ref dismiss`);
    expect(played.public.text).toMatch(
      /hidden urn.*swings open.*fire damage.*recovers.*Bram loses 2 torches.*2 turns pass.*2 goblins.*are gone/s,
    );
  });
});

describe('a silent referee', () => {
  it('holds nothing up, is stood in for at the deadline, and in the end is not waited for', async () => {
    await using table = await inTheHall();
    await table.play('ana: /do pull the hand');
    expect((await table.play('bo: /listen')).public.text).toContain('east door');
    expect((await table.play('wait 47h', 'restart')).text).not.toContain('bot rolls');
    await table.play('bo: /do pray ability:wis');

    const first = await table.play('wait 2h');
    expect(first.public.text).toMatch(/pull the hand.*has not answered in time, so the bot rolls.*3-in-6/s);
    expect(first.pings).toEqual(['ana']);
    expect((await table.play('wait 47h')).public.text).toMatch(/pray.*WIS check.*missed two deadlines/s);

    const atOnce = await table.play('ana: /do kick the statue');
    expect(atOnce.public.text).toContain('The referee is away, so the bot rolls');
    expect(atOnce.pings).toEqual([]);
    expect((await table.play('gm: /ref narrate A bell rings.')).public.text).toContain('is back');
    expect((await table.play('ana: /do ring back')).pings).toEqual(['gm']);
  });
});

it.each(['me', 'bot'])('/do reads the same whatever is hidden in the room (referee: %s)', async (referee) => {
  const bare = CRYPT.replace('The hand is a lever.', '').replace(/treasure: .*/, '');
  const seen = [];
  for (const crypt of [CRYPT, bare]) {
    await using table = await inTheHall(crypt, referee);
    seen.push([...(await table.play('ana: /do pull the hand', 'wait 49h')).seenBy('ana')]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

describe('a whisper', () => {
  it('waits behind a button for its addressee alone, across a restart', async () => {
    await using table = await inTheHall();
    expect((await table.play('gm: /ref whisper to:Bram words:"Ilse is a doppelganger"')).pings).toEqual(['bo']);
    await table.play('restart');
    expect((await table.play('ana: [Read]')).text).toBe('That whisper is for someone else.');
    await table.play('ana: /recap');
    expect((await table.play('bo: [Read]')).to('bo').text).toContain('Ilse is a doppelganger');
    expect(table.history.seenBy('ana').text).not.toContain('doppelganger');
  });

  it('can answer a ruling', async () => {
    await using table = await inTheHall();
    await table.play('bo: /do pray', 'gm: [Referee: rule]', 'gm: [Whisper]', 'gm: {words: It winks.}');
    expect((await table.play('bo: [Read]')).to('bo').text).toContain('It winks.');
    expect(table.history.public.text).not.toContain('winks');
  });

  it('to nobody of that name is not sent', async () => {
    await using table = await inTheHall();
    expect(await table.play('gm: /ref whisper to:Zed words:psst')).toMatchObject([
      { to: 'gm', text: 'Nothing was sent. Whisper to Ilse or Bram.', buttons: [] },
    ]);
  });
});

it('what is said in character notifies nobody', async () => {
  await using table = await inTheHall();
  const said = await table.play('ana: /say Run, @everyone!');
  expect(said.public.text).toMatch(/Ilse:.*Run, @\u200beveryone!/);
  expect(said.pings).toEqual([]);
});

it('a handover is announced, and moves the secrets with it', async () => {
  await using table = await inTheHall();
  expect((await table.play('ana: /game referee')).buttons).toEqual([]);
  expect((await table.play('ana: /game referee to:ana')).public).toEqual([]);

  await table.play('ana: /do pull the hand');
  const handed = await table.play('gm: /game referee to:cy');
  expect(handed.public.text).toContain('the referee');
  expect(handed.pings).toEqual(['cy']);
  expect((await table.play('cy: [Referee: open the queue]')).text).toContain('The hand is a lever');
  expect((await table.play('gm: /ref rulings')).text).toBe("Only this game's referee can do that.");

  expect((await table.play('cy: /game referee', 'cy: [Let the bot referee]')).public.text).toContain('the bot rolls');
  expect((await stored(table)).game.stocksItself).toBe(true);
});

it('/privacy answers in private, with or without a game', async () => {
  await using table = await openChannel();
  expect(await table.play('ana: /privacy')).toMatchObject([{ to: 'ana', text: expect.stringContaining('user id') }]);
});
