// What each process of a server or a worker runs.
import { takeTasks } from '@ternary/pipeline/internal';

const perform: ReturnType<typeof takeTasks> = takeTasks(async (options) => {
  const { createBrowserFetcher } = await import('@ternary/browser');
  // Playwright removes Chromium and its profile at an exit, but not at a death by the signal that stops a job.
  const exit = () => process.exit(1);
  process.once('SIGTERM', exit);
  const forget = () => void process.off('SIGTERM', exit);
  const fetcher = await createBrowserFetcher({ ...options, isLazy: true }).catch((error) => {
    forget();
    throw error;
  });
  return { ...fetcher, close: () => fetcher.close().finally(forget) };
});

export default perform;
