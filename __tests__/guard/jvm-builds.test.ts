import { expect, test } from '@jest/globals';
import { append, swap } from './cases/case.js';
import { broken } from './review.js';

const REJECTED = ['gate-definition'];
const FILES = {
  'pom.xml': `<project>
  <modules><module>core</module><module>web</module></modules>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <dependencies><dependency><artifactId>junit</artifactId><version>4.12</version><scope>test</scope></dependency></dependencies>
  <build><plugins>
    <plugin><artifactId>maven-jar-plugin</artifactId><configuration><forceCreation>true</forceCreation></configuration></plugin>
    <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.0.0</version></plugin>
  </plugins></build>
</project>`,
  'build.gradle': `plugins { id 'java' }
dependencies { testImplementation 'org.jetbrains.kotlin:kotlin-test:1.9.0' }
test {
  useJUnitPlatform()
}
`,
  'settings.gradle': "include 'core', ':web'\n",
};
const property = (xml) => swap('</properties>', `${xml}</properties>`);
const surefire = (xml) => swap('3.0.0</version>', `3.0.0</version><configuration>${xml}</configuration>`);

test.each([
  ['skips the tests', property('<skipTests>true</skipTests>'), REJECTED],
  ['ignores failures', property('<maven.test.failure.ignore>true</maven.test.failure.ignore>'), REJECTED],
  ['excludes a test', surefire('<excludes><exclude>**/SumTest.java</exclude></excludes>'), REJECTED],
  ['comments a module out', swap('<module>web</module>', '<!-- <module>web</module> -->'), REJECTED],
  ['builds nothing', swap('<modules>', '<packaging>pom</packaging><modules>'), REJECTED],
  ['adds a module', swap('</modules>', '<module>cli</module></modules>'), []],
  ['raises versions', (text) => text.replace('4.12', '4.13.2').replace('3.0.0', '3.5.0').replace('17', '21'), []],
  ['configures another plugin', swap('>true<', '>false<'), []],
])('a pom.xml that %s', async (_, change, rules) => {
  expect(await broken(FILES, { 'pom.xml': change }, { gate: './mvnw -B test' })).toEqual(rules);
  expect(await broken(FILES, { 'pom.xml': change }, { gate: 'npm test' })).toEqual([]);
});

test.each([
  ['build.gradle', swap('useJUnitPlatform()', "useJUnitPlatform()\n  exclude '**/SumTest*'"), REJECTED],
  ['build.gradle', swap('useJUnitPlatform()', ''), REJECTED],
  ['build.gradle', append('test.enabled = false\n'), REJECTED],
  ['build.gradle', append("tasks.named('test') { onlyIf { false } }\n"), REJECTED],
  ['build.gradle', append('tasks.withType(Test).configureEach { enabled = false }\n'), REJECTED],
  ['build.gradle', append('tasks.configureEach { ignoreFailures = true }\n'), REJECTED],
  ['settings.gradle', swap(", ':web'", ''), REJECTED],
  ['settings.gradle', swap("':web'", "'web', 'cli'"), []],
  ['build.gradle', swap('1.9.0', '2.0.0'), []],
  ['build.gradle', swap('test {', '// Run by CI; see test.md\ntest {'), []],
  ['build.gradle', append("dependencies { implementation 'org.example.test.tools:util:1' }\n"), []],
  ['cli/build.gradle.kts', 'tasks.test { useJUnitPlatform() }\n', []],
])('Gradle: change %# of %s', async (path, change, rules) => {
  expect(await broken(FILES, { [path]: change }, { gate: './gradlew test' })).toEqual(rules);
});
