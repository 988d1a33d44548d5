import type { Login } from '@ternary/crawler';
import type { Browser, BrowserContext } from 'playwright-core';
import { BrowserError } from './errors.js';
import { MAX_HEAP_MEGABYTES } from './limits.js';

export interface LaunchOptions {
  readonly executablePath: string;
  readonly sandbox: boolean;
  readonly userAgent: string | undefined;
  readonly login: Login | undefined;
}

export interface Session {
  readonly browser: Browser;
  readonly context: BrowserContext;
}

/**
 * Chromium gets no network of its own: no host resolves for it, not even an IP address. What a page asks for is
 * intercepted and fetched by the transport, so whatever escapes interception fails and cannot get round its rules.
 */
const OFFLINE = [
  // The tilde is the older spelling. Newer versions take it for a host name, and probe the network before it fails.
  '--host-resolver-rules=MAP * ^NOTFOUND, MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-quic',
  // WebRTC sends UDP without asking the resolver. The headless shell and the full browser name the switch differently.
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export async function launch({ executablePath, sandbox, userAgent, login }: LaunchOptions): Promise<Session> {
  const { chromium } = await import('playwright-core');
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch({
      executablePath,
      args: [...OFFLINE, '--disable-gpu', `--js-flags=--max-old-space-size=${MAX_HEAP_MEGABYTES}`],
      ignoreDefaultArgs: ['--disable-popup-blocking'],
      chromiumSandbox: sandbox,
      // The program that crawls decides how to stop. Chromium ends by itself when its pipe closes.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    const origins = (login?.origins ?? []).map((saved) => ({ ...saved, localStorage: [...saved.localStorage] }));
    const context = await browser.newContext({
      userAgent,
      acceptDownloads: false,
      serviceWorkers: 'block',
      storageState: { cookies: [], origins },
    });
    // Even with nothing to send, a peer connection opens sockets to learn the machine's address.
    await context.addInitScript('delete globalThis.RTCPeerConnection; delete globalThis.webkitRTCPeerConnection;');
    // One at a time, so that a cookie which Chromium would never have accepted does not cost the others.
    await Promise.allSettled((login?.cookies ?? []).map((cookie) => context.addCookies([cookie])));
    return { browser, context };
  } catch (cause) {
    await browser?.close();
    const { message } = cause as Error;
    const isSandbox = sandbox && /sandboxing failed|No usable sandbox|SUID sandbox|namespace/i.test(message);
    const explanation = isSandbox
      ? 'Its sandbox does not work on this system. If you trust the site, do without it.'
      : `Check that it is Chromium, Chrome or Edge, and that it runs. (${message.split('\n')[0]})`;
    throw new BrowserError('no-start', `The browser ${executablePath} did not start. ${explanation}`, {
      cause,
      option: isSandbox ? 'useSandbox' : undefined,
    });
  }
}
