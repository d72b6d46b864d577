package casestream.judge;

class JavaSpawnerTest extends SpawnerScenarios {
  @Override
  String spawner() {
    return "java";
  }
}
