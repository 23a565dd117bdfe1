import { PARTY, removeEffects } from '../../rules/effects.ts';
import type { Play } from '../play.ts';

export function comeHome(play: Play): void {
  const { game } = play;
  Object.assign(game, { position: undefined, cameFrom: undefined, ajar: undefined, needs: {} });
  removeEffects(
    game.effects,
    ({ on, kind }) => (on === PARTY && kind === 'flame') || kind === 'weary' || kind === 'deprived',
  );
  play.tell({ type: 'came-home', town: play.setting.town.name });
}
