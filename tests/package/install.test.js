import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { Desk, source } from '../support/desk.js';
import { APP, build, configure, installed, must } from '../support/installation.js';

function installedWithApp(t) {
  const desk = installed(t);
  fs.cpSync(path.join(source, 'tests/package/app'), desk.path(APP), { recursive: true });
  return desk;
}

const TOOL_LIBRARIES = /yaml|portaudio|kissfft|httplib|CLI11|png/;

/** Leaves pkg-config only the libraries that `keep` accepts. */
function keepLibraries(desk, keep) {
  fs.mkdirSync(desk.path('pc'));
  const folders = desk.ok('pkg-config --variable pc_path pkg-config').trim().split(':');
  for (const folder of folders.filter((each) => fs.existsSync(each))) {
    for (const name of fs.readdirSync(folder).filter(keep)) {
      if (!fs.existsSync(desk.path(`pc/${name}`))) fs.symlinkSync(path.join(folder, name), desk.path(`pc/${name}`));
    }
  }
  desk.env.PKG_CONFIG_LIBDIR = desk.path('pc');
}

const hideToolLibraries = (desk) => keepLibraries(desk, (name) => !TOOL_LIBRARIES.test(name));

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
  const desk = installedWithApp(t);
  hideToolLibraries(desk);
  must(desk, ...configure(desk));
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
  const desk = installedWithApp(t);
  const modules = fs.readdirSync(desk.path('opt/include/uisfx')).filter((name) => !name.includes('.'));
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
  hideToolLibraries(desk);
  assert.match(desk.run(...configure(desk)).stderr, /not\s+found:.*Yaml/s);
});

test("an app builds by FetchContent without yaml-cpp or the tools' libraries", (t) => {
  const desk = installedWithApp(t);
  const fetching = [`-DUISFX_CHECKOUT=${source}`, '-DCMAKE_UNITY_BUILD=ON'];
  must(desk, ...configure(desk, ...fetching));
  const planned = must(desk, 'ninja', '-C', 'app build', '-t', 'commands', 'all');
  assert.match(planned, /-o \S*bin\/uisfx-render /, 'with those libraries, it builds its own renderer');

  fs.rmSync(desk.path('app build'), { recursive: true });
  hideToolLibraries(desk);
  must(desk, ...configure(desk, ...fetching));
  must(desk, 'cmake', '--build', 'app build', '--parallel', '2');
  assertPlays(desk);
});

test('the engine alone needs no other library, and none clashes with a copy that the app carries', (t) => {
  const desk = installed(t);
  desk.write(`${APP}/main.cpp`, `#include <uisfx/engine/engine.hpp>
int main() { return uisfx::engine::Engine().play("none").started(); }
`);
  const builds = (finding, target) => {
    desk.write(`${APP}/CMakeLists.txt`, `cmake_minimum_required(VERSION 3.22)
project(host CXX)
${finding}
foreach(name fmt::fmt nlohmann_json::nlohmann_json PNG::PNG CLI11::CLI11 hwy::hwy PkgConfig::Highway)
  add_library(\${name} INTERFACE IMPORTED)
endforeach()
add_executable(host main.cpp)
target_link_libraries(host ${target})
`);
    fs.rmSync(desk.path('app build'), { recursive: true, force: true });
    must(desk, ...configure(desk, '-DCMAKE_UNITY_BUILD=ON'));
    must(desk, 'cmake', '--build', 'app build', '--parallel', '2');
    must(desk, './app build/host');
  };
  builds('find_package(uisfx REQUIRED)', 'uisfx::loader');

  keepLibraries(desk, (name) => name === 'libhwy.pc');
  for (const finding of ['find_package(uisfx REQUIRED COMPONENTS engine)', `add_subdirectory("${source}" uisfx)`]) {
    builds(finding, 'uisfx::engine');
    // Highway's library holds the process-wide choice of SIMD target.
    assert.doesNotMatch(must(desk, 'ldd', 'app build/host'), /hwy|fmt|sndfile/);
  }
});
