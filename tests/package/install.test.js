// Installs this build and uses it as an app would. Usage: node install.test.js BUILD COMPILER FLAGS
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { Desk, source } from '../support/desk.js';

const [build, compiler, flags] = process.argv.slice(2);
const APP = 'my app';

function must(desk, ...words) {
  const { status, stdout, stderr } = desk.run(...words);
  assert.equal(status, 0, `${words.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** The installation is moved afterwards, so nothing can depend on where it was made. */
function installed(t) {
  const desk = new Desk(t);
  must(desk, 'cmake', '--install', build, '--prefix', desk.path('staged'));
  fs.renameSync(desk.path('staged'), desk.path('opt'));
  fs.cpSync(path.join(source, 'tests/package/app'), desk.path(APP), { recursive: true });
  return desk;
}

/** Hides yaml-cpp and the tools' libraries from CMake. */
function withoutToolLibraries(desk) {
  fs.mkdirSync(desk.path('pc'));
  const folders = desk.ok('pkg-config --variable pc_path pkg-config').trim().split(':');
  for (const folder of folders.filter((each) => fs.existsSync(each))) {
    for (const name of fs.readdirSync(folder).filter((each) => !/yaml|portaudio|kissfft|httplib/.test(each))) {
      if (!fs.existsSync(desk.path(`pc/${name}`))) fs.symlinkSync(path.join(folder, name), desk.path(`pc/${name}`));
    }
  }
  desk.env.PKG_CONFIG_LIBDIR = desk.path('pc');
  return ['-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON', '-DCMAKE_DISABLE_FIND_PACKAGE_PNG=ON'];
}

const configure = (desk, ...options) => ['cmake', '-S', APP, '-B', 'app build', '-G', 'Ninja',
  `-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_CXX_FLAGS=${flags ?? ''}`,
  `-DCMAKE_PREFIX_PATH=${desk.path('opt')}`, ...options];

function assertPlays(desk) {
  const { sounds } = JSON.parse(desk.read('app build/sounds/chime/manifest.json'));
  const { truePeak } = sounds.find(({ cue }) => cue === 'success');
  const peak = Number(must(desk, './app build/chime', 'app build/sounds/chime'));
  assert.ok(Math.abs(peak - truePeak) < 0.5, `${peak} dB played, ${truePeak} dB rendered`);
}

test('the .deb and the .tar.gz each work from any folder', (t) => {
  const desk = new Desk(t);
  must(desk, 'cpack', '--config', path.join(build, 'CPackConfig.cmake'), '-B', desk.dir);
  const [deb, tarball] = ['.deb', '.tar.gz'].map((end) => fs.readdirSync(desk.dir).find((name) => name.endsWith(end)));
  assert.match(desk.ok(`dpkg-deb --field ${deb} Depends`), /libsndfile1.*libyaml-cpp/);
  desk.ok(`dpkg-deb --extract ${deb} root`);
  desk.ok(`tar xf ${tarball}`);

  for (const prefix of ['root/usr', tarball.replace('.tar.gz', '')]) {
    assert.deepEqual(fs.readdirSync(desk.path(`${prefix}/bin`)),
      ['uisfx-golden', 'uisfx-preview', 'uisfx-recipe', 'uisfx-render']);
    for (const file of ['share/uisfx/schemas/pack.schema.json', 'include/uisfx/engine/engine.hpp']) {
      assert.ok(fs.existsSync(desk.path(`${prefix}/${file}`)), file);
    }
    fs.rmSync(desk.path('link'), { force: true });
    fs.symlinkSync(`${prefix}/bin/uisfx-render`, desk.path('link'));
    const [pack] = JSON.parse(desk.ok('./link --pack minimal --out dist/ --json')).packs;
    assert.equal(pack.cues, 78);
    assert.ok(pack.sources.every((file) => file.includes(`${prefix}/share/uisfx/packs/`)), String(pack.sources));
  }
});

test('an app builds by find_package, and renders again only when a recipe changes', (t) => {
  const desk = installed(t);
  must(desk, ...configure(desk, ...withoutToolLibraries(desk)));
  const renders = () => must(desk, 'cmake', '--build', 'app build').includes('Rendering sounds');
  assert.ok(renders());
  assertPlays(desk);
  assert.ok(!renders());

  for (const recipe of [`${APP}/chime.yaml`, 'opt/share/uisfx/packs/glass.yaml']) {
    fs.appendFileSync(desk.path(recipe), '# saved\n');
    assert.deepEqual([renders(), renders()], [true, false], recipe);
  }
  fs.rmSync(desk.path('app build/sounds'), { recursive: true });
  assert.ok(renders());

  fs.appendFileSync(desk.path(`${APP}/chime.yaml`), 'mistake: 1\n');
  const { status, stdout } = desk.run('cmake', '--build', 'app build');
  assert.notEqual(status, 0);
  assert.match(stdout, /chime\.yaml:\d+:1: error/);
});

test('every installed library links whole, and a missing dependency is named', (t) => {
  const desk = installed(t);
  const modules = fs.readdirSync(desk.path('opt/include/uisfx'));
  assert.ok(['engine', 'loader', 'recipe', 'synth'].every((name) => modules.includes(name)));
  desk.write(`${APP}/main.cpp`, 'int main() {}\n');
  desk.write(`${APP}/CMakeLists.txt`, `cmake_minimum_required(VERSION 3.22)
project(all CXX)
find_package(uisfx REQUIRED COMPONENTS ${modules.join(' ')})
add_executable(whole main.cpp)
target_link_options(whole PRIVATE -Wl,--whole-archive
  ${modules.map((name) => `$<TARGET_FILE:uisfx::${name}>`).join(' ')} -Wl,--no-whole-archive)
target_link_libraries(whole ${modules.map((name) => `uisfx::${name}`).join(' ')})
`);
  must(desk, ...configure(desk));
  must(desk, 'cmake', '--build', 'app build');

  fs.rmSync(desk.path('app build'), { recursive: true });
  assert.match(desk.run(...configure(desk, ...withoutToolLibraries(desk))).stderr, /not\s+found:.*Yaml/s);
});

test("an app builds by FetchContent without yaml-cpp or the tools' libraries", (t) => {
  const desk = installed(t);
  const fetching = [`-DUISFX_CHECKOUT=${source}`, '-DCMAKE_UNITY_BUILD=ON'];
  must(desk, ...configure(desk, ...fetching));
  const planned = must(desk, 'ninja', '-C', 'app build', '-t', 'commands', 'all');
  assert.match(planned, /-o \S*bin\/uisfx-render /, 'with those libraries, it builds its own renderer');

  fs.rmSync(desk.path('app build'), { recursive: true });
  must(desk, ...configure(desk, ...fetching, ...withoutToolLibraries(desk)));
  must(desk, 'cmake', '--build', 'app build', '--parallel', '2');
  assertPlays(desk);
});
