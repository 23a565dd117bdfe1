// Lets a worker thread run from source: `--import tsx` takes effect only on the main thread.
import { register } from 'tsx/esm/api';

register();
