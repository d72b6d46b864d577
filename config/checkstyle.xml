<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to Spotless. These are the rules that a formatter cannot apply. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="400"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <module name="MethodLength"><property name="max" value="70"/></module>
    <module name="CyclomaticComplexity">
      <property name="max" value="16"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="MissingJavadocType"><property name="scope" value="public"/></module>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Utils?|Manager|Helper)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="ConstantName"/>
  </module>
</module>
