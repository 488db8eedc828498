<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="top-down-props" tilewidth="106" tileheight="82" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="50"/>
   <property name="name" value="Oak"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="60" source="top-down-props/oak.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="50"/>
   <property name="name" value="Maple"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="60" source="top-down-props/maple.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="36"/>
   <property name="name" value="Apple tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="36" height="46" source="top-down-props/apple-tree.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="36"/>
   <property name="name" value="Cherry tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="36" height="46" source="top-down-props/cherry-tree.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="48"/>
   <property name="name" value="Pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="36" height="58" source="top-down-props/pine.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="39"/>
   <property name="name" value="Young pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="30" height="49" source="top-down-props/young-pine.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="11"/>
   <property name="name" value="Bush"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="21" source="top-down-props/bush.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="11"/>
   <property name="name" value="Rose bush"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="21" source="top-down-props/rose-bush.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="9"/>
   <property name="name" value="Boulder"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="28" height="23" source="top-down-props/boulder.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="4"/>
   <property name="name" value="Rock"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="14" source="top-down-props/rock.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="attachments" value="22 13 30 glow"/>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="4"/>
   <property name="box_y" type="float" value="2.5"/>
   <property name="box_z" type="int" value="39"/>
   <property name="name" value="Cottage"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="74" height="82" source="top-down-props/cottage.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="attachments" value="23 13 30 glow"/>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="4"/>
   <property name="box_y" type="float" value="2.5"/>
   <property name="box_z" type="int" value="39"/>
   <property name="name" value="Farmhouse"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="74" height="82" source="top-down-props/farmhouse.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="attachments" value="24 12 30 glow"/>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="6"/>
   <property name="box_y" type="float" value="2.5"/>
   <property name="box_z" type="int" value="39"/>
   <property name="name" value="Inn"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="106" height="82" source="top-down-props/inn.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="0.875"/>
   <property name="box_z" type="int" value="26"/>
   <property name="name" value="Well"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="32" height="42" source="top-down-props/well.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Barrel"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="22" source="top-down-props/barrel.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="15"/>
   <property name="name" value="Crate"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="25" source="top-down-props/crate.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="9"/>
   <property name="name" value="Chest"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="20" height="19" source="top-down-props/chest.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Sign"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="18" height="22" source="top-down-props/sign.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="attachments" value="25 4 5 glow"/>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.375"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="34"/>
   <property name="name" value="Lamp"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="14" height="40" source="top-down-props/lamp.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.375"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="34"/>
   <property name="name" value="Flag"/>
  </properties>
  <image width="32" height="40" source="top-down-props/flag.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.375"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="34"/>
   <property name="name" value="Checkpoint flag"/>
  </properties>
  <image width="32" height="40" source="top-down-props/checkpoint-flag.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="26"/>
   <property name="name" value="Bridge post"/>
   <property name="parts" value="pier_x 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="32" source="top-down-props/bridge-post.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Cottage lights"/>
  </properties>
  <image width="49" height="33" source="top-down-props/cottage-lights.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="Farmhouse lights"/>
  </properties>
  <image width="49" height="33" source="top-down-props/farmhouse-lights.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="Inn lights"/>
  </properties>
  <image width="82" height="33" source="top-down-props/inn-lights.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="Lamp lights"/>
  </properties>
  <image width="6" height="4" source="top-down-props/lamp-lights.png"/>
 </tile>
</tileset>
