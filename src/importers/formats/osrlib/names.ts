import { SCHEMA_LIMITS } from '../../../codex/adventure/values.ts';
import { headline, shortened, toId } from '../../../rules/names.ts';
import { asName } from '../../words.ts';

/** `bone_warden` as `Bone warden`. */
export function fromId(id: string): string {
  const name = asName(id.replace(/[_-]+/g, ' ')) ?? 'Nameless';
  return headline(name);
}

/** In Markdown a name is an id, so two of a kind cannot share one. Later comers are numbered. */
export class Names {
  readonly #taken = new Set<string>();
  readonly #repeats = new Map<string, number>();

  constructor(private readonly isReserved: (id: string) => boolean = () => false) {}

  take({ id, name }: { id: string; name?: string | null }): string {
    const wanted = asName(name) ?? fromId(id);
    let free = wanted;
    while (this.#taken.has(toId(free)) || this.isReserved(toId(free))) {
      const number = (this.#repeats.get(wanted) ?? 1) + 1;
      this.#repeats.set(wanted, number);
      free = `${shortened(wanted, SCHEMA_LIMITS.name - 8)} (${number})`;
    }
    this.#taken.add(toId(free));
    return free;
  }
}
