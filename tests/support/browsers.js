// The system's Chromium and Firefox: headless, off the network, and never heard on a loudspeaker.
// app.test names the loopback address, as a host that is not a secure context.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { chromium, firefox } from 'playwright-core';
import { Desk, until } from './desk.js';

/** @typedef {import('playwright-core').Browser & {firstDownload(): Promise<string>}} Browser */

const pathOf = (program) => execFileSync('sh', ['-c', 'command -v "$0"', program]).toString().trim();

export const launchers = {
  chromium: (desk, { blocksAutoplay }) => chromium.launch({
    downloadsPath: desk.path('downloads'),
    executablePath: process.env.CHROMIUM ?? pathOf('chromium'),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP app.test 127.0.0.1',
      ...(blocksAutoplay ? ['--autoplay-policy=document-user-activation-required'] : [])],
  }),

  async firefox(desk) {
    // With no output device, Firefox leaves every AudioContext suspended.
    await desk.startSoundServer();
    return firefox.launch({
      channel: 'moz-firefox',
      executablePath: process.env.FIREFOX ?? pathOf('firefox-esr'),
      env: desk.env,
      downloadsPath: desk.path('downloads'),
      firefoxUserPrefs: { 'network.dns.disabled': true, 'network.dns.localDomains': 'app.test', 'network.proxy.type': 0 },
    });
  },
};

/** Playwright has no event for what a link saves in Firefox. */
async function firstDownload(desk) {
  const files = () => fs.readdirSync(desk.path('downloads'));
  const finished = (name) => !/\.(crdownload|part)$/.test(name) && desk.read(`downloads/${name}`) !== '';
  await until(() => files().some(finished), () => 'a download');
  return desk.read(`downloads/${files().find(finished)}`);
}

/**
 * Declares one test for each browser, or for each that $BROWSERS lists. `body` gets a browser of
 * its own, which is closed after it.
 * @param {string} title
 * @param {(t: import('node:test').TestContext, browser: Browser, name: string) => Promise<void>} body
 * @param {{blocksAutoplay?: boolean, within?: import('node:test').TestContext}} [options]
 */
export async function browserTest(title, body, options = {}) {
  for (const name of process.env.BROWSERS?.split(',') ?? Object.keys(launchers)) {
    const done = (options.within ?? { test }).test(`${title} (${name})`, async (t) => {
      const desk = new Desk(t);
      fs.mkdirSync(desk.path('downloads'));
      const browser = await launchers[name](desk, options);
      browser.firstDownload = () => firstDownload(desk);
      try {
        await body(t, browser, name);
      } finally {
        await browser.close();
      }
    });
    if (options.within) await done;
  }
}
