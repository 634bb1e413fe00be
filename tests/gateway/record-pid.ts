// Loaded into a server, so that a test can kill its process.
import { writeFileSync } from 'node:fs';

writeFileSync(process.env.PID_FILE as string, String(process.pid));
