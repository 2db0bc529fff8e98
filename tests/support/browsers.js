// The system's Chromium and Firefox: headless, off the network, and never heard on a loudspeaker.
import { execFileSync } from 'node:child_process';
import test from 'node:test';
import { chromium, firefox } from 'playwright-core';
import { Desk } from './desk.js';

/** @typedef {import('playwright-core').Browser} Browser */

const pathOf = (program) => execFileSync('sh', ['-c', 'command -v "$0"', program]).toString().trim();

const launchers = {
  chromium: () => chromium.launch({
    executablePath: process.env.CHROMIUM ?? pathOf('chromium'),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync'],
  }),

  async firefox(t) {
    // With no output device, Firefox leaves every AudioContext suspended.
    const desk = new Desk(t);
    await desk.startSoundServer();
    return firefox.launch({
      channel: 'moz-firefox',
      executablePath: process.env.FIREFOX ?? pathOf('firefox-esr'),
      env: desk.env,
      firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
    });
  },
};

/**
 * Declares one test for each browser, or for each that $BROWSERS lists. `body` gets a browser of
 * its own, which is closed after it.
 * @param {string} title
 * @param {(t: import('node:test').TestContext, browser: Browser, name: string) => Promise<void>} body
 */
export function browserTest(title, body) {
  for (const name of process.env.BROWSERS?.split(',') ?? Object.keys(launchers)) {
    test(`${title} (${name})`, async (t) => {
      const browser = await launchers[name](t);
      try {
        await body(t, browser, name);
      } finally {
        await browser.close();
      }
    });
  }
}
