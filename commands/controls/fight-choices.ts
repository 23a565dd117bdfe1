import { Refusal } from '../../src/crawl/refusal.ts';
import { type EncounterView, encounterView } from '../../src/crawl/views/encounter-view.ts';
import type { Message } from '../../src/render/message.ts';
import { fireChoices, flightChoices } from '../../src/render/offers/encounter.ts';
import { requireCurrent } from '../../src/table/sitting.ts';
import { type Command, defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';

/** One button on a fight's post, which opens its several ways privately and spends nothing. */
function choicesBehind(name: string, panel: (encounter: EncounterView, scene: number) => Message): Command {
  return defineCommand({
    name,
    run(_options, context) {
      const sitting = seated(context);
      requireCurrent(sitting);
      const { encounter, scene } = sitting.table.game;
      if (!encounter) throw new Refusal({ code: 'no-foes' });
      return { show: panel(encounterView(sitting.play, encounter), scene) };
    },
  });
}

export const pickFlight = choicesBehind('pick-flight', flightChoices);
export const pickFire = choicesBehind('pick-fire', fireChoices);
