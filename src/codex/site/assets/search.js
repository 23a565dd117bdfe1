// A classic script that loads others by tag, because a page opened from disk may neither import nor fetch.
{
  const MOST_RESULTS = 40;
  const SNIPPET = { before: 40, after: 90 };

  const siteRoot = new URL('..', document.currentScript.src);
  const box = document.querySelector('header input');
  const main = document.querySelector('main');
  const results = document.querySelector('.results');
  const [status, list] = results.children;

  const fold = (text) =>
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '');
  const tokenize = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  const loadScript = (path) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(element('script'), { src: new URL(path, siteRoot), onload, onerror }));
    });

  /** Names can be searched at once. The text of a large site takes a phone some seconds, and follows in slices. */
  const load = async () => {
    await Promise.all(['assets/minisearch.js', 'assets/pages.js'].map(loadScript));
    const pages = window.delvepostPages.map((page, id) => ({ ...page, id }));
    const searchOptions = { combineWith: 'AND', prefix: true, boost: { title: 3 } };
    const names = new MiniSearch({ fields: ['title', 'aliases'], tokenize, searchOptions });
    const texts = new MiniSearch({ fields: ['title', 'text'], tokenize, searchOptions });
    names.addAll(pages);
    const index = { pages, names, texts, whole: false };
    texts.addAllAsync(pages, { chunkSize: 50 }).then(() => {
      index.whole = true;
      show();
    });
    return index;
  };

  let loading;
  const loaded = () => {
    loading ??= load();
    return loading;
  };

  /** Names first, then text, and slips of the finger only when nothing else is found. */
  const find = ({ pages, names, texts }, query) => {
    const letters = tokenize(query).join('');
    const isExact = ({ id }) => tokenize(pages[id].title).join('') === letters;
    const named = names.search(query).sort((a, b) => isExact(b) - isExact(a));
    const told = texts.search(query, { prefix: (term) => term.length > 2 });
    const hits = named.length + told.length > 0 ? [...named, ...told] : names.search(query, { fuzzy: 0.34 });
    const seen = new Set();
    return hits.filter(({ id }) => !seen.has(id) && seen.add(id));
  };

  /** The words round the first match, or else the opening ones. */
  const snippet = ({ text, teaser }, terms) => {
    for (const { 0: word, index } of terms.length > 0 ? text.matchAll(/[\p{L}\p{M}\p{N}'’]+/gu) : []) {
      if (!terms.includes(fold(word))) continue;
      const before = text.slice(Math.max(0, index - SNIPPET.before), index);
      const after = text.slice(index + word.length, index + word.length + SNIPPET.after);
      return [index > SNIPPET.before ? before.replace(/^\S*/, '…') : before, element('mark', word), after];
    }
    return [teaser];
  };

  const row = (page, { match }) => {
    const { url, title, note } = page;
    const terms = Object.keys(match).filter((term) => match[term].includes('text'));
    const link = element('a', element('b', title), element('small', note), element('p', ...snippet(page, terms)));
    link.href = new URL(url, siteRoot);
    return element('li', link);
  };

  const tally = (count, whole) => {
    if (!whole) return 'Searching…';
    if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} pages`;
    return ['Nothing found. Try fewer words.', '1 page'][count] ?? `${count} pages`;
  };

  const show = async () => {
    main.hidden = box.value.trim() !== '';
    results.hidden = !main.hidden;
    if (results.hidden) return;
    status.textContent ||= tally(0, false);
    const index = await loaded().catch(() => undefined);
    if (!index) {
      loading = undefined;
      status.textContent = 'Search could not be loaded. Check your connection.';
      return;
    }
    const hits = find(index, box.value);
    status.textContent = tally(hits.length, index.whole);
    list.replaceChildren(...hits.slice(0, MOST_RESULTS).map((hit) => row(index.pages[hit.id], hit)));
  };

  /** The query is kept in the address, so that Back returns to the results and a search can be shared. */
  const remember = () => {
    const address = new URL(location.href);
    address.search = box.value.trim() && new URLSearchParams({ q: box.value });
    history.replaceState(null, '', address);
  };

  box.addEventListener('input', () => {
    scrollTo(0, 0);
    show();
    remember();
  });
  box.addEventListener('keydown', ({ key }) => {
    // Moving to the first result puts a phone's keyboard away.
    if (key === 'Enter' || key === 'ArrowDown') setTimeout(() => list.querySelector('a')?.focus());
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === box) return;
    event.preventDefault();
    box.focus();
  });

  box.value = new URLSearchParams(location.search).get('q') ?? '';
  show();
}
