import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { BrowserError } from './errors.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];

const HOW_TO_INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  linux: ' (on Debian: sudo apt install chromium)',
  darwin: ' (brew install --cask google-chrome)',
  win32: ' (winget install Google.Chrome)',
};

/** The path of the browser to render with: `wanted`, or else `TERNARY_BROWSER`, or else one that is installed. */
export function findChromium(wanted?: string, env: Environment = process.env): string {
  const chosen = wanted ?? (env.TERNARY_BROWSER || undefined);
  const candidates = chosen
    ? [resolve(chosen), ...onPath(chosen, env)]
    : [...COMMANDS.flatMap((command) => onPath(command, env)), ...usualPlaces(env)];
  const found = candidates.find(isProgram);
  if (found) return found;
  throw new BrowserError(
    'no-browser',
    chosen
      ? `There is no program ${chosen}${wanted ? '' : ', which TERNARY_BROWSER names'}. Give the path of the executable file of Chromium, Chrome or Edge.`
      : `Rendering needs Chromium, Chrome or Edge, and none was found. Install one${HOW_TO_INSTALL[process.platform] ?? ''}, set TERNARY_BROWSER, or give its path.`,
    { option: chosen && !wanted ? undefined : 'executablePath' },
  );
}

function onPath(command: string, env: Environment): string[] {
  const file = process.platform === 'win32' ? command.replace(/(\.exe)?$/i, '.exe') : command;
  return (env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? resolve(folder, file) : []));
}

function usualPlaces(env: Environment): string[] {
  const under = (roots: (string | undefined)[], paths: string[]) =>
    paths.flatMap((path) => roots.flatMap((root) => (root ? join(root, path) : [])));
  switch (process.platform) {
    case 'darwin':
      return under(
        ['/', env.HOME],
        ['Chromium', 'Google Chrome', 'Microsoft Edge'].map((app) => `Applications/${app}.app/Contents/MacOS/${app}`),
      );
    case 'win32':
      return under(
        [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']],
        [
          'Chromium/Application/chrome.exe',
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
        ],
      );
    default:
      return ['/usr/bin/chromium', '/snap/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
