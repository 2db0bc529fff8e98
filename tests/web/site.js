// A folder with the package installed, served on the loopback address.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { Desk, source } from '../support/desk.js';

export const build = path.resolve(process.argv[2]);
export const packageFolder = path.join(build, 'web/package');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/**
 * `site.intercept(url, response)` may take a request over by returning true, or delay it.
 * @returns {Promise<{url: string, port: number, requests: string[], headers: object, intercept?: Function}>}
 */
export async function serve(t, folder) {
  const site = { requests: [], headers: {} };
  const server = http.createServer(async (request, response) => {
    const url = new URL(request.url, 'http://localhost').pathname;
    site.requests.push(url);
    if (await site.intercept?.(url, response)) return;
    const file = path.join(folder, url.endsWith('/') ? `${url}index.html` : url);
    if (!fs.existsSync(file)) return response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain', ...site.headers });
    response.end(fs.readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  site.port = server.address().port;
  site.url = `http://127.0.0.1:${site.port}/`;
  return site;
}

/** The package is at /uisfx/, and the modules of tests/web/page/ at /page/. */
export async function siteWithPackage(t, body = '') {
  const desk = new Desk(t);
  fs.symlinkSync(packageFolder, desk.path('uisfx'));
  fs.symlinkSync(path.join(source, 'tests/web/page'), desk.path('page'));
  desk.write('index.html', `<!doctype html><meta charset="utf-8">${body}`);
  return { desk, site: await serve(t, desk.dir) };
}

/** `page.said` collects the console's lines, and `page.errors` what was thrown and not caught. */
export async function openPage(browser, url) {
  const page = await browser.newPage();
  page.said = [];
  page.errors = [];
  page.on('console', (message) => page.said.push(message.text()));
  page.on('pageerror', (error) => page.errors.push(error.message));
  await page.goto(url);
  return page;
}
