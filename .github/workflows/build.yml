name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.os }}, JDK ${{ matrix.jdk }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # The .deb depends on library versions no later than those of the system that builds it, so that one is old.
        os: [ubuntu-22.04, macos-latest, windows-latest]
        jdk: [17, 25]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.jdk }}
          cache: maven
      - name: Install the libraries that the window links to
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y dpkg-dev fonts-dejavu-core libasound2 libgl1 libgtk-3-0 libxtst6 libxxf86vm1 xauth xvfb
      - name: Install WiX
        if: runner.os == 'Windows'
        run: dotnet tool install --global wix --version 5.0.2
      - name: Test
        run: mvn -B --no-transfer-progress verify
      - name: Build the packages
        run: mvn -B --no-transfer-progress -DskipTests -Pinstaller "-Dinstaller.jdk=$JAVA_HOME" package
      - name: Install the .deb and use it
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./installer/target/*.deb
          pauseline summary parsers/src/test/resources/logs/jdk25-g1-recording.jfr
          pauseline export --sample -o "$RUNNER_TEMP/sample.png"
      - name: Unpack the .zip and start it from its AOT cache
        if: runner.os == 'Windows' && matrix.jdk == 25
        run: |
          TZ=JST-9 unzip -q installer/target/*.zip -d "$RUNNER_TEMP"
          JAVA_TOOL_OPTIONS=-Xshare:on "$RUNNER_TEMP/pauseline/pauseline.exe" summary --sample
      - name: Copy the app out of the .dmg and start it from its AOT cache
        if: runner.os == 'macOS' && matrix.jdk == 25
        run: |
          hdiutil attach installer/target/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          cp -R "$RUNNER_TEMP/dmg/Pauseline.app" "$RUNNER_TEMP"
          codesign --verify --deep "$RUNNER_TEMP/Pauseline.app"
          grep -q pauseline-investigation "$RUNNER_TEMP/Pauseline.app/Contents/Info.plist"
          JAVA_TOOL_OPTIONS=-Xshare:on "$RUNNER_TEMP/Pauseline.app/Contents/MacOS/Pauseline" summary --sample
      - name: Use the jar for every desktop
        run: java -jar installer/target/pauseline-*-all.jar export --sample -o "$RUNNER_TEMP/from-jar.png"
      - uses: actions/upload-artifact@v4
        with:
          name: pauseline-${{ runner.os }}-jdk${{ matrix.jdk }}
          if-no-files-found: error
          path: |
            installer/target/*.deb
            installer/target/*.tar.gz
            installer/target/*.dmg
            installer/target/*.msi
            installer/target/*.zip
            installer/target/*-all.jar
