/** A user who presses whatever is there. It lives in the page, which spares a round trip for each action. */

/** Runs in the page, and leaves `window.randomUser`. `faultWords` begin the message about an internal failure. */
export function installRandomUser({ seed, pointerType, pastes, typings, faultWords }) {
  const KEYS = [
    ...'123456789123456789abcdefghijklmnopqrstuvwxyz0[]?/, ',
    ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Backspace', 'Delete', 'Enter', 'Home', 'End'],
  ];
  const CONTROLS = 'button:enabled, summary, [role=tab], [role=switch], [role=menuitem], a:not([href^=http])';
  const FIELDS = ':is(input, textarea, select):enabled:not([readonly])';

  // Mulberry32.
  function random() {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const oneOf = (list) => list[Math.floor(random() * list.length)];

  const [faults, lately, unanswered, running, commands] = [[], [], new Set(), new Set(), new Set()];
  const report = (fault) => faults.push(`${fault}, after: ${lately.join('; ')}`);
  const inspect = (failure, source) => failure?.code === 'internal' && report(`${source}: ${failure.detail}`);

  const { callService, deliver } = window;
  window.callService = async (request) => {
    const isJob = 'job' in request && request.command !== 'cancel';
    commands.add(request.command);
    if (isJob) running.add(request.job);
    // A restore would load the page again, and so hide any growth in memory.
    const answer = callService(request.command === 'read_backup' ? { ...request, base64: '' } : request);
    unanswered.add(answer);
    const reply = await answer;
    unanswered.delete(answer);
    if (isJob && 'Err' in reply) running.delete(request.job);
    inspect(reply.Err, JSON.stringify(request).slice(0, 200));
    return reply;
  };
  window.deliver = (event) => {
    if (event.event === 'finished') running.delete(event.job);
    inspect(event.outcome?.failure, 'a job');
    deliver(event);
  };

  const front = () => [...document.querySelectorAll('body, dialog[open]')].at(-1);
  const shown = (selector) =>
    [...front().querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.closest('[inert]'));
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 40);

  function press(key, modifiers = {}) {
    const target = front().contains(document.activeElement) ? document.activeElement : front();
    const code = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key;
    const send = (type) =>
      target.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true, ...modifiers }));
    const isUnclaimed = send('keydown');
    send('keyup');
    // The browser closes a dialog only for a real key.
    if (key === 'Escape' && isUnclaimed) front().requestClose?.();
    return `key ${key} ${Object.keys(modifiers)}`;
  }

  function click(element, pointer = {}) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [clientX, clientY] = [left + random() * width, top + random() * height];
    const init = { bubbles: true, cancelable: true, pointerId: 1, pointerType, isPrimary: true };
    element.focus({ preventScroll: true });
    for (const type of ['pointerdown', 'pointerup', pointer.button ? 'contextmenu' : 'click']) {
      element.dispatchEvent(new PointerEvent(type, { ...init, clientX, clientY, ...pointer }));
    }
    return `click ${nameOf(element)}`;
  }

  /** A kind of control first and then one of that kind, so that a long list does not hide the buttons beside it. */
  function anyControl() {
    const kinds = Map.groupBy(shown(CONTROLS), (one) => (one.closest('li') ? 'listed' : one.parentElement));
    return oneOf(oneOf([...kinds.values()]) ?? []);
  }

  function fill(field) {
    if (field.matches('[type=checkbox], [type=radio]')) return click(field);
    field.focus({ preventScroll: true });
    if (field.matches('select')) field.value = oneOf(field.options)?.value;
    else if (field.type === 'range') field.value = Math.round(random() * field.max);
    else if (field.type === 'color') field.value = '#123456';
    else field.value = oneOf([...typings, ...pastes]);
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    return `fill ${nameOf(field)} with ${field.value.slice(0, 40)}`;
  }

  function paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', (window.clipboardText = text));
    front().dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    return `paste ${text.slice(0, 40)}`;
  }

  /** Each with its weight. One that finds nothing to act on gives `undefined`. */
  const ACTIONS = [
    [26, (control = anyControl()) => control && click(control)],
    [5, (cell = oneOf(shown('[role=gridcell]'))) => cell && click(cell, oneOf([{}, {}, {}, { button: 2 }]))],
    [5, (field = oneOf(shown(FIELDS))) => field && fill(field)],
    [8, () => press(oneOf(KEYS))],
    [2, () => press(oneOf(KEYS), { [oneOf(['ctrlKey', 'shiftKey', 'altKey'])]: true })],
    [2, () => press('Escape')],
    [2, () => paste(oneOf(pastes))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  /** Waits for the answers to commands but not for jobs, so that actions also land in the middle of those. */
  async function settle() {
    do {
      await Promise.all(unanswered);
      await new Promise((resume) => setTimeout(resume));
    } while (unanswered.size);
  }

  window.randomUser = {
    /** Stops at the first fault. */
    async act(count) {
      for (let done = 0; done < count && !faults.length;) {
        const action = oneOf(ACTIONS)();
        if (!action) continue;
        done++;
        if (lately.push(action) > 8) lately.shift();
        await settle();
        const text = document.body.textContent;
        const told = faultWords.map((words) => text.indexOf(words)).find((place) => place >= 0);
        if (told !== undefined) report(text.slice(told, told + 200));
        if (document.querySelector('[data-markup]')) report('text became markup');
      }
      return faults;
    },
    /** Closes every sheet and ends every job, so that only what the app keeps for good is still in memory. */
    async rest() {
      while (front() !== document.body || running.size) {
        press('Escape');
        for (const job of [...running]) await window.callService({ command: 'cancel', job });
        await settle();
      }
    },
    commandsUsed: () => commands.size,
  };
}
