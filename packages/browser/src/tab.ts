import type { BrowserContext } from 'playwright-core';
import { PausedRequest } from './paused-request.js';

export interface TabListeners {
  /** A request for the main frame's document. */
  onNavigation(request: PausedRequest): void;
  onSubrequest(request: PausedRequest): void;
  /** A WebSocket, which cannot connect. */
  onSocket(url: URL): void;
  /** The tab or the whole browser has crashed or closed. */
  onGone(): void;
}

export interface Tab {
  navigate(url: URL): Promise<void>;
  /** Runs apart from the page's own scripts, which may have redefined anything. */
  evaluate<T>(expression: string): Promise<T>;
  close(): Promise<void>;
}

/** Opens a tab whose every request goes to the listeners. */
export async function openTab(context: BrowserContext, listeners: TabListeners): Promise<Tab> {
  const page = await context.newPage();
  page.on('crash', listeners.onGone).on('close', listeners.onGone);
  page.on('popup', (popup) => popup.close().catch(() => {}));
  const session = await context.newCDPSession(page);
  const frameId = (await session.send('Page.getFrameTree')).frameTree.frame.id;
  session.on('Fetch.requestPaused', (pause) => {
    // Chromium takes a few URLs that Node does not.
    if (!URL.canParse(pause.request.url)) {
      session.send('Fetch.failRequest', { requestId: pause.requestId, errorReason: 'Aborted' }).catch(() => {});
      return;
    }
    const request = new PausedRequest(session, pause);
    if (request.type === 'Document' && request.frameId === frameId) listeners.onNavigation(request);
    else listeners.onSubrequest(request);
  });
  session.on('Network.webSocketCreated', ({ url }) => URL.canParse(url) && listeners.onSocket(new URL(url)));
  // Only for that event, so no body is kept.
  await session.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  await session.send('Fetch.enable', { patterns: [{ urlPattern: 'http://*' }, { urlPattern: 'https://*' }] });

  return {
    async navigate(url) {
      await session.send('Page.navigate', { url: url.href });
    },

    async evaluate(expression) {
      const world = await session.send('Page.createIsolatedWorld', { frameId, worldName: 'ternary' });
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
        expression,
        contextId: world.executionContextId,
        returnByValue: true,
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value;
    },

    close: () => page.close(),
  };
}
