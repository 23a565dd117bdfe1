// Runs before the page is drawn, so that it never flashes the other theme.
{
  const KEY = 'delvepost-theme';
  const { dataset } = document.documentElement;

  /** Storage can be switched off, and then the choice lasts only for this page. */
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };

  dataset.theme = withStorage((storage) => storage.getItem(KEY)) ?? '';

  addEventListener('DOMContentLoaded', () => {
    document.querySelector('button.theme').addEventListener('click', () => {
      const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
      dataset.theme = isDark ? 'light' : 'dark';
      withStorage((storage) => storage.setItem(KEY, dataset.theme));
    });
    const current = document.querySelector('.menu [aria-current]');
    current?.parentElement.scrollTo({ left: current.offsetLeft - (innerWidth - current.offsetWidth) / 2 });
  });
}
