// What the workers of `extract` and `scrape` run.
import { obeyPool } from '@ternary/pipeline';

export default obeyPool;
