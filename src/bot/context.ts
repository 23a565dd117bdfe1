import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import type { Context } from '../../commands/kit/context.ts';
import { newSeed } from '../../commands/kit/new-game.ts';
import type { StoredGame } from '../store/store.ts';
import { masterSeed } from '../table/seeds.ts';
import type { Asker } from '../table/sitting.ts';
import { ServerWorkshop } from './homebrew/workshop.ts';
import { missingPermissions } from './permissions.ts';
import { recordsOf } from './records/records.ts';
import type { Services } from './services.ts';
import { straysOf } from './strays.ts';
import { importUpload, readUploadedExport } from './uploads.ts';

export function askerOf(interaction: BaseInteraction, at: number, scene?: number): Asker {
  return {
    user: interaction.user.id,
    at,
    scene,
    moderator: interaction.memberPermissions?.has(PermissionFlagsBits.ManageChannels),
  };
}

export async function contextOf(
  services: Services,
  interaction: BaseInteraction,
  asker: Asker,
  stored?: StoredGame,
): Promise<Context & { homebrew?: string }> {
  const { catalogue: shipped, games, store, apiUrl, seedAfter = newSeed } = services;
  const guildId = interaction.guildId ?? '';
  // A game is loaded with it, which spares every post a query.
  const homebrew = stored ? (stored.homebrew ?? undefined) : (await store.homebrew.of(guildId))?.manifest;
  const catalogue = await games.manifests.catalogue(homebrew);
  const manager = interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
  return {
    homebrew,
    shipped,
    catalogue,
    workshop: new ServerWorkshop(services, { guildId, userId: asker.user, manager }),
    sitting: stored && (await games.open(stored, asker)),
    missingPermissions: () => missingPermissions(interaction),
    importUpload: (file) => importUpload(file, catalogue, apiUrl),
    readExport: (file) => readUploadedExport(file, shipped, apiUrl),
    seedAfter: (table) => seedAfter(masterSeed(table)),
    records: recordsOf(services, interaction.channelId ?? '', asker, stored),
    strays: straysOf(services, guildId, asker),
    recentLog: async (count) =>
      (stored ? await store.recentLog(stored.id, count) : []).map(({ userId, events }) => ({
        userId,
        told: JSON.parse(events),
      })),
  };
}
