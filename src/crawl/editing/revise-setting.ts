import { catalogueOf } from '../../rules/catalogue/catalogue.ts';
import type { Setting } from '../dungeon/adventure.ts';
import type { Story } from '../dungeon/story.ts';
import type { Play } from '../play.ts';
import { type Version, versionOf } from '../state/version.ts';

export function storyOf({ story }: Setting): Story {
  return story ?? { triggers: [], interactions: [], quests: [] };
}

/** Puts a new version of the setting in play, as `play.revise` does a level. */
export function reviseSetting(play: Play & { versions?: Version[] }, setting: Setting): void {
  const version = versionOf(setting);
  if (setting.content !== play.setting.content) play.catalogue = catalogueOf(setting.content, play.catalogue);
  play.setting = setting;
  play.versions?.push(version);
  play.game.setting = version.hash;
}
