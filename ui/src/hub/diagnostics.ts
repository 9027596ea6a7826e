/**
 * A report for whoever helps with a fault, in English like the code. It is made only of the fields named here, and of
 * a failure only its code, since a failure's details may quote a puzzle, a name or a path.
 */

import type { Build } from '../host/bindings/Build';
import type { Failure } from '../host/bindings/Failure';
import { jobLog } from '../host/job-log.svelte';
import type { Session } from '../shell/session.svelte';

const codeOf = (failure: Failure): string =>
  failure.code === 'feature' ? `${failure.feature}.${failure.cause.code}` : failure.code;

export function diagnostics(build: Build, session: Session): string {
  const { preferences, startup } = session;
  const { techniques } = session.techniques;
  const { lang, dataset } = document.documentElement;
  const switches = Object.entries(preferences).flatMap(([name, value]) => (value === true ? [name] : []));
  const pointer = ['fine', 'coarse'].find((kind) => matchMedia(`(pointer: ${kind})`).matches) ?? 'none';
  const now = performance.now();
  const tasks = [...jobLog.running, ...jobLog.ended].map((job) => {
    const ending = job.failure ? `failed (${codeOf(job.failure)})` : job.state;
    return `Task: ${job.command}, ${ending}, ${Math.round(job.millisecondsAt(now))} ms`;
  });
  return [
    `Ninefold ${build.version}`,
    `System: ${build.system}, ${build.architecture}, ${build.threads} threads`,
    `Web view: ${navigator.userAgent}`,
    `Window: ${innerWidth}x${innerHeight} at ${devicePixelRatio}x, ${pointer} pointer`,
    `Language: ${preferences.language} (${lang}; the system's is ${navigator.language})`,
    `Appearance: ${preferences.theme} (${dataset.theme}, ${dataset.contrast} contrast)`,
    `Mode: ${preferences.mode}`,
    `Switched on: ${switches.join(', ')}`,
    `Techniques: ${techniques.filter(({ on }) => on).length} of ${techniques.length} on`,
    `Store: version ${build.storeVersion}, ${startup.storeNotice?.kind ?? 'opened'}, ${session.saveState}`,
    ...tasks,
  ].join('\n');
}
