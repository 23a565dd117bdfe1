import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { runCommand } from '../../src/sandbox/client/commands.ts';
import { Clock } from '../../src/sandbox/discord/clock.ts';
import { StandIn } from '../../src/sandbox/discord/stand-in.ts';
import { files } from '../scenarios/support.ts';
import { Running, settingsFor, until } from '../support/process.ts';

const CHECKOUT = packagePath();

/** An upload is read on a worker thread, and a map needs the canvas and its font. */
const SCRIPT = `gm: /game start file:@vault.md seed:1
ana: /join name:Ilse class:fighter
ana: /go dungeon`;

async function npm(cwd: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], {
    cwd,
  });
  return stdout.trim();
}

/** It gives the last commit, not the working tree. */
const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`;

async function pack(folder: string, source: string): Promise<string> {
  return join(folder, (await npm(folder, 'pack', source)).split('\n').at(-1));
}

async function inProject(folder: string, source: string): Promise<string> {
  await writeFile(join(folder, 'package.json'), '{ "private": true }');
  await npm(folder, 'install', source);
  return join(folder, 'node_modules', '.bin', 'delvepost');
}

async function globally(folder: string, source: string): Promise<string> {
  await npm(folder, 'install', '--global', '--prefix', folder, source);
  return join(folder, 'bin', 'delvepost');
}

/** Each gives the executable. One from git takes a whole build, so the last two are left to the soak. */
const ROUTES: [string, (folder: string) => Promise<string>][] = [
  ['from `npm pack`, globally', async (folder) => globally(folder, await pack(folder, CHECKOUT))],
  ['from a git URL, in a project', (folder) => inProject(folder, GIT_URL)],
  ['from `npm pack`, in a project', async (folder) => inProject(folder, await pack(folder, CHECKOUT))],
  ['from a git URL, globally', async (folder) => globally(folder, await pack(folder, GIT_URL))],
];

describe.each(process.env.SOAK ? ROUTES : ROUTES.slice(0, 2))('installed %s', (_route, install) => {
  let [folder, home, delvepost] = ['', '', ''];

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'delvepost-install-'));
    home = join(folder, 'home');
    await mkdir(home);
    delvepost = await install(folder);
  }, 900_000);
  afterAll(() => rm(folder, { recursive: true, force: true }));

  it('plays a script with a map', async () => {
    await writeFile(join(home, 'vault.md'), files['vault.md']);
    await writeFile(join(home, 'script.txt'), SCRIPT);
    await using play = new Running([delvepost, 'play', 'script.txt'], home);
    expect(await play.ended, play.output).toBe(0);
    expect(play.output).toContain('Lobby');
    expect(play.output).toContain('(file: map.png)');
  });

  it('builds a website', async () => {
    await using site = new Running([delvepost, 'site', 'site'], home);
    expect(await site.ended, site.output).toBe(0);
  });

  it('serves the sandbox when it has no token', async () => {
    await using sandbox = new Running([delvepost, 'start'], home);
    const [origin] = await sandbox.prints(/http:\/\/127\.0\.0\.1:\d+\S*/);
    const page = await (await fetch(origin)).text();
    const assets = Array.from(page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g), ([, path]) => path);
    expect(assets).toHaveLength(2);
    for (const path of assets) expect((await fetch(new URL(path, origin))).status, path).toBe(200);
    expect(await sandbox.stop()).toBe(0);
  });

  it('runs a game when .env has a token, and keeps it under the working directory', async () => {
    const discord = await StandIn.start(new Clock(Date.now));
    await using _ = { [Symbol.asyncDispose]: () => discord.close() };
    const { DISCORD_TOKEN, DISCORD_API_URL } = settingsFor(discord);
    await writeFile(join(home, '.env'), `DISCORD_TOKEN=${DISCORD_TOKEN}\n`);
    await using bot = new Running([delvepost, 'start'], home, { DISCORD_API_URL });
    await bot.prints(/Invite it/);
    expect(bot.output).toContain(join(home, 'data', 'delvepost.db'));

    const [user, channel] = [discord.world.user('ana'), discord.world.channel()];
    discord.interact(runCommand({ discord, user, channel, readFile: () => Buffer.alloc(0) }, '/game start'));
    await until(() => discord.messages.visible(channel).length > 0);
    expect(discord.messages.visible(channel)[0].embeds[0].title).toBe("The Lamplighters' Hall");
    expect(await bot.stop()).toBe(0);
  });
});
