#include "project.hpp"

namespace uisfx::test {
namespace {

/// Runs `script`, which ends in a diff, with helpers for the steps that the cases share.
void expectOneChange(const Project& project, const std::string& script) {
  const std::string out = project.succeed(R"sh(
    export GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t@t GIT_COMMITTER_NAME=t GIT_COMMITTER_EMAIL=t@t
    commit() { git add -A && git commit -qm change; }
    tone() { ffmpeg -v error -y -f lavfi -i sine=$1:d=0.1 "$2"; }
    sample() {
      sed -i "s|^cues:|  hit: {layers: [{sample: {file: $1}}]}\n&|; s|boop: {|&instrument: hit, |" \
        packs/acme.yaml
    }
    makeSubmodule() {
      git rm -rqf --cached --ignore-unmatch $1 && (cd $1 && git init -q && commit)
      git submodule -q add ./$1 $1 && git submodule -q absorbgitdirs
    }
    exec 2>&1
    )sh" + script);
  INFO(script);
  CHECK_THAT(out, ContainsSubstring("\n1 changed, 3 unchanged"));
}

}  // namespace

TEST_CASE("diff works from a git hook in a linked worktree") {
  expectOneChange(Project(), R"(git worktree add -q linked
    printf '#!/bin/sh\nuisfx-golden diff --against HEAD -o /dev/null\n' >.git/hooks/pre-commit
    chmod +x .git/hooks/pre-commit
    cd linked && sed -i s/440/880/ packs/acme.yaml && git commit -qam change)");
}

TEST_CASE("diff works where only variables lead to the repository") {
  expectOneChange(Project(), R"(mv .git .kept && sed -i s/440/880/ packs/acme.yaml
    GIT_DIR=.kept GIT_WORK_TREE=. uisfx-golden diff --against HEAD)");
}

TEST_CASE("diff follows submodules to the commits that the revision had") {
  const std::string packs = R"(makeSubmodule packs && commit
    (cd packs && sed -i s/440/880/ acme.yaml && commit) && commit
    (cd packs && git commit -q --allow-empty -m more) && )";
  expectOneChange(Project(), packs + "uisfx-golden diff --against HEAD~1");
  expectOneChange(Project(), packs +
                                 "git mv packs sounds && uisfx-golden diff --against HEAD~1 "
                                 "--packs sounds");
  expectOneChange(Project(), packs + "cd packs && uisfx-golden diff --against HEAD~2 --packs .");
  expectOneChange(Project(), R"(mkdir base && tone 500 base/hit.wav && sample hit.wav
    git mv packs/acme.yaml base && makeSubmodule base
    echo 'extends: ../base/acme.yaml' >packs/acme.yaml && commit
    tone 900 base/hit.wav && (cd base && commit) && uisfx-golden diff --against HEAD)");
}

TEST_CASE("a submodule's missing commit is named") {
  const Project project;
  project.succeed(
      "git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),packs/brand\n"
      "git commit -qm submodule");
  CHECK_THAT(project.run("uisfx-golden diff --against HEAD").err,
             ContainsSubstring("of the submodule packs/brand"));
}

TEST_CASE("diff follows links as the revision had them") {
  const std::string link = GENERATE("ln -s ../audio/a.wav packs/hit.wav && sample hit.wav",
                                    "ln -s $PWD/audio/a.wav packs/hit.wav && sample hit.wav",
                                    "ln -s ../audio packs/takes && sample takes/a.wav");
  expectOneChange(Project(), "mkdir audio && tone 500 audio/a.wav && " + link + R"( && commit
    tone 900 audio/a.wav && uisfx-golden diff --against HEAD)");
}

TEST_CASE("diff follows a link that leads somewhere else than it did") {
  expectOneChange(Project(), R"(mv packs one && cp -r one two && sed -i s/440/880/ two/acme.yaml
    ln -s one packs && commit && ln -sfn two packs && uisfx-golden diff --against HEAD)");
}

TEST_CASE("diff takes a recording from outside the repository as it is") {
  expectOneChange(Project(), R"(mkdir app && mv .git packs golden app && tone 500 a.wav && cd app
    sample ../../a.wav && commit && sed -i s/440/880/ packs/acme.yaml
    uisfx-golden diff --against HEAD 2>err && grep -q 'a.wav is not kept in the repository' err)");
}

TEST_CASE("diff takes an ignored parent as it is") {
  expectOneChange(Project(), R"(mkdir -p node_modules/brand && mv packs/acme.yaml node_modules/brand
    echo node_modules/ >.gitignore && echo 'extends: ../node_modules/brand/acme.yaml' >packs/acme.yaml
    commit && echo 'cues: {beep: {stretch: 2}}' >>packs/acme.yaml
    uisfx-golden diff --against HEAD 2>err && grep -q 'brand/acme.yaml is not kept' err)");
}

TEST_CASE("diff finds packs whose folder was moved") {
  const std::string edit = "sed -i s/440/880/ packs/acme.yaml && ";
  const std::string diff = " && uisfx-golden diff --against HEAD";
  expectOneChange(Project(), edit + "git mv packs sounds" + diff + " --packs sounds");
  expectOneChange(Project(), edit + "mv packs brand" + diff + " --pack brand/acme.yaml");
  expectOneChange(Project(), edit + "mkdir app && git mv packs golden app && cd app" + diff);
  expectOneChange(Project(), edit + "mkdir packs/a && git mv packs/acme.yaml packs/a" + diff);
  expectOneChange(Project(), "echo 'extends: acme' >packs/child.yaml && commit && " + edit +
                                 "git mv packs sounds" + diff + " --packs sounds -p child");
}

}  // namespace uisfx::test
