// What each process of a worker runs.
import { takeTasks } from '@ternary/pipeline/internal';

const perform: (task: never) => Promise<unknown> = takeTasks();

export default perform;
