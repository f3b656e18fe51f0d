<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/top/science</text></category>
  </question>
  <question type="multichoice">
    <name><text>Which planet is largest?</text></name>
    <questiontext format="plain_text"><text>Which planet is largest?</text></questiontext>
    <generalfeedback format="plain_text"><text>It outweighs all the others together.</text></generalfeedback>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="plain_text"><text>Mars</text></answer>
    <answer fraction="100" format="plain_text"><text>Jupiter</text></answer>
    <answer fraction="0" format="plain_text"><text>Venus</text></answer>
    <answer fraction="0" format="plain_text"><text>Saturn</text></answer>
    <tags><tag><text>easy</text></tag></tags>
  </question>
  <question type="category">
    <category><text>$course$/top/ciências</text></category>
  </question>
  <question type="multichoice">
    <name><text>A água ferve a 100 °C ao nível do mar.</text></name>
    <questiontext format="plain_text"><text>A água ferve a 100 °C ao nível do mar.</text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="plain_text"><text>Verdadeiro</text></answer>
    <answer fraction="0" format="plain_text"><text>Falso</text></answer>
    <tags><tag><text>easy</text></tag><tag><text>order-from-text</text></tag></tags>
  </question>
  <question type="category">
    <category><text>$course$/top/português//leitura</text></category>
  </question>
  <question type="multichoice">
    <name><text>Leia o texto. A chave ficou na gaveta. Onde ficou a chave?</text></name>
    <questiontext format="plain_text"><text>Leia o texto.

A chave ficou na gaveta.

Onde ficou a chave?</text></questiontext>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="plain_text"><text>Na porta</text></answer>
    <answer fraction="100" format="plain_text"><text>Na gaveta</text></answer>
    <answer fraction="0" format="plain_text"><text>No bolso</text></answer>
  </question>
  <question type="category">
    <category><text>$course$/top</text></category>
  </question>
  <question type="multichoice">
    <name><text>What does this print? if x { print("a=b") # ~ }</text></name>
    <questiontext format="plain_text"><text>What does this print?
if x {
    print("a=b") # ~
}</text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="plain_text"><text>a=b</text></answer>
    <answer fraction="0" format="plain_text"><text>=1+1</text></answer>
    <answer fraction="0" format="plain_text"><text>&lt;b&gt;&amp;amp;&lt;/b&gt;</text></answer>
    <answer fraction="0" format="plain_text"><text>**a**</text></answer>
    <answer fraction="0" format="plain_text"><text>$5 or $10</text></answer>
    <tags><tag><text>hard</text></tag></tags>
  </question>
  <question type="multichoice">
    <name><text>Which is written \(x^2\) in TeX, or $x^2$?</text></name>
    <questiontext format="plain_text"><text>Which is written \(x^2\) in TeX, or $x^2$?</text></questiontext>
    <generalfeedback format="plain_text"><text>_Scripts_ such as ^ raise.</text></generalfeedback>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="100" format="plain_text"><text>x²</text></answer>
    <answer fraction="0" format="plain_text"><text>x₂</text></answer>
    <answer fraction="0" format="plain_text"><text>2x</text></answer>
    <answer fraction="0" format="plain_text"><text>1/2</text></answer>
    <tags><tag><text>medium</text></tag></tags>
  </question>
  <question type="multichoice">
    <name><text>Which number is prime?</text></name>
    <questiontext format="plain_text"><text>Which number is prime?</text></questiontext>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="plain_text"><text>1</text></answer>
    <answer fraction="0" format="plain_text"><text>4</text></answer>
    <answer fraction="0" format="plain_text"><text>6</text></answer>
    <answer fraction="0" format="plain_text"><text>8</text></answer>
    <answer fraction="0" format="plain_text"><text>9</text></answer>
    <answer fraction="0" format="plain_text"><text>10</text></answer>
    <answer fraction="0" format="plain_text"><text>12</text></answer>
    <answer fraction="0" format="plain_text"><text>14</text></answer>
    <answer fraction="0" format="plain_text"><text>15</text></answer>
    <answer fraction="100" format="plain_text"><text>17</text></answer>
    <tags><tag><text>medium</text></tag><tag><text>category:Easy</text></tag></tags>
  </question>
  <question type="multichoice">
    <name><text>Which are metals?</text></name>
    <questiontext format="plain_text"><text>Which are metals?</text></questiontext>
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <answer fraction="0" format="plain_text"><text>Iron</text></answer>
    <answer fraction="0" format="plain_text"><text>Tin</text></answer>
    <answer fraction="0" format="plain_text"><text>Neon</text></answer>
    <answer fraction="0" format="plain_text"><text>Argon</text></answer>
    <answer fraction="100" format="plain_text"><text>A and B</text></answer>
    <answer fraction="0" format="plain_text"><text>None of the above</text></answer>
    <tags><tag><text>order-from-text</text></tag></tags>
  </question>
</quiz>
