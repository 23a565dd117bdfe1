import { LEFT_OUT } from '../../render/held-up.ts';
import { type Page, pageSchema, TONES } from '../../render/message.ts';

/** A public page. Its number ends its footer, which is how it is recognised in the channel's history. */
export interface Post {
  number: number;
  /** Missing if what was stored cannot be read. */
  page?: Page;
}

export interface GamePost extends Post {
  gameId: string;
}

/** One way to show a post, with a note of anything that it leaves out. */
export interface Rendition {
  page: Page;
  note?: string;
}

export function numberPosts(pages: readonly Page[], lastPost: number): Post[] {
  return pages.map((page, index) => {
    const number = lastPost + index + 1;
    return { number, page: { ...page, footer: [page.footer, `#${number}`].filter(Boolean).join(' · ') } };
  });
}

export function isNumbered(footer = ''): boolean {
  return /(^| · )#\d+$/.test(footer);
}

export function readPage(body: string): Page | undefined {
  try {
    return pageSchema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** The post as it was written, and then ever plainer, down to a notice that holds nothing of it but its number. */
export function renditionsOf({ number, page }: Post): Rendition[] {
  const bare = { buttonRows: [], menus: [], picture: undefined };
  const notice = { page: { ...bare, text: LEFT_OUT.all, footer: `#${number}`, colour: TONES.plain } };
  if (!page) return [notice];
  return [
    { page },
    ...(page.picture ? [{ page: { ...page, picture: undefined }, note: LEFT_OUT.picture }] : []),
    { page: { ...page, ...bare }, note: LEFT_OUT.controls },
    notice,
  ];
}
