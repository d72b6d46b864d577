package casestream.judge;

class JavaSpawnerTest extends Scenarios {
  @Override
  String spawner() {
    return "java";
  }
}
