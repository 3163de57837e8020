import { ensureBuilt } from './build/index';

await ensureBuilt();
