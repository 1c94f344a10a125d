<?xml version="1.0" encoding="UTF-8"?>
<t:phone xmlns:t="user-view.target.v20071129">
  <t:feature>
    <t:featureId>7</t:featureId>
    <t:name>Loja</t:name>
    <t:useCase>
      <t:id>UC_01</t:id>
      <t:name>Pagar &amp; sair</t:name>
      <t:description>-</t:description>
      <t:setup>O carrinho tem um artigo.</t:setup>
      <t:flow>
        <t:description>Com cartão</t:description>
        <t:fromSteps>START</t:fromSteps>
        <t:toSteps>END</t:toSteps>
        <t:step>
          <t:stepId>1</t:stepId>
          <t:action>
            Toque em &#8220;Pagar&#8221;.
          </t:action>
          <t:condition>-</t:condition>
          <t:response><![CDATA[O total é R$ 10 <com 5% de desconto>.]]> [RF_1]</t:response>
        </t:step>
        <t:step>
          <t:stepId>2</t:stepId>
          <t:action>Insira o cartão.</t:action>
          <t:condition>Há saldo.</t:condition>
          <t:response>A compra é aprovada.</t:response>
          <t:interruption>Uma chamada chega.</t:interruption>
        </t:step>
      </t:flow>
    </t:useCase>
    <t:useCase>
      <t:id>UC_02</t:id>
      <t:name>Desistir</t:name>
      <t:flow>
        <t:fromSteps>7#UC_01#1</t:fromSteps>
        <t:toSteps>END</t:toSteps>
        <t:step><t:stepId>1</t:stepId><t:action>Toque em Voltar.</t:action><t:condition/><t:response>-</t:response></t:step>
      </t:flow>
    </t:useCase>
    <t:aspect><t:id>A1</t:id></t:aspect>
  </t:feature>
</t:phone>
