export type Theme = 'light' | 'dark';

const KEY = 'ternary.theme';
export const THEME_CHANGED = 'ternary:theme';

const systemTheme = (): Theme => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

/** Null follows the system. */
export function storedTheme(): Theme | null {
  const theme = localStorage.getItem(KEY);
  return theme === 'light' || theme === 'dark' ? theme : null;
}

export function applyTheme(theme: Theme | null, { documentElement }: Document = document): void {
  documentElement.dataset.theme = theme ?? 'system';
}

/** Coming back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const next = (storedTheme() ?? systemTheme()) === 'dark' ? 'light' : 'dark';
  if (next === systemTheme()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, next);
  applyTheme(storedTheme());
  dispatchEvent(new Event(THEME_CHANGED));
}
