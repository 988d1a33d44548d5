export interface PlacementRunner {
  readonly width: number;
  run(task: PlacementTask, signal?: AbortSignal): Promise<unknown>;
}
export type PlacementTask = object;
export function placementWorker(_: unknown): (task: PlacementTask) => Promise<never> {
  return () => Promise.reject(new Error('Pages are extracted by the process that has the run.'));
}
